import { transform } from 'sucrase';

/** The JavaScript of a TypeScript source, on the same lines. Undefined if it has no types, or is not TypeScript. */
export function removeTypes(source: string): string | undefined {
  try {
    const { code } = transform(source, {
      transforms: ['typescript'],
      disableESTransforms: true,
      keepUnusedImports: true,
    });
    return code === source ? undefined : code;
  } catch {
    return undefined;
  }
}
