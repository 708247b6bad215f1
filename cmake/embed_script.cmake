# Run as a script: writes the JavaScript file INPUT, without comments and indentation, as the C++ constant NAME.
file(READ "${INPUT}" source)
string(REGEX REPLACE "/\\*[^*]*\\*+([^*/][^*]*\\*+)*/" "" source "\n${source}")
string(REGEX REPLACE "\n *//[^\n]*" "" source "${source}")
string(REGEX REPLACE "\n[ \r\n]+" "\n" source "${source}")
file(WRITE "${OUTPUT}" "namespace loopline::js {\nextern const char ${NAME}[] = R\"js(${source})js\";\n}\n")
