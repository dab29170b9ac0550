/** Made by tools/books.ts: the parts of the book, the shallowest first. */
declare module "virtual:books" {
  const parts: readonly { readonly url: string; readonly depth?: number }[];
  export default parts;
}
