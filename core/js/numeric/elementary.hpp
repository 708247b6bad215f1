#pragma once

// The elementary functions, rounded as V8 rounds them. C libraries differ from V8 and from each other in the last
// digit, so these follow the methods and coefficients of fdlibm, as V8 does. The order of operations is part of
// the result. https://www.netlib.org/fdlibm/

namespace loopline::js::elementary {

double exp(double x);
double expm1(double x);
double log(double x);
double log1p(double x);
double log2(double x);
double log10(double x);

/// `base ** exponent`. https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate
double pow(double base, double exponent);
double cbrt(double x);

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);

} // namespace loopline::js::elementary
