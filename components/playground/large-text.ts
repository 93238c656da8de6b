/** From this length on, laying a text out whole or packing it holds up the page. */
export function isLarge(text: string): boolean {
  return text.length > 200_000;
}
