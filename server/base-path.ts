declare global {
  /** The prefix of every address, such as `/repo`. It is global because the Next.js app is a bundle of its own. */
  var schemadexBasePath: string | undefined;
}

export function withBasePath(route: string): string {
  return `${globalThis.schemadexBasePath ?? ""}${route}`;
}
