/** Loads a module of the product as it ships. Run from source, every closure would pay for the loader's naming of it. */
export function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../../dist/${path}`, import.meta.url).href);
}
