/** The way to `to` from a file, or from a folder that ends in `/`. */
export function relativePath(from: string, to: string): string {
  const [folders, segments] = [from.split("/").slice(0, -1), to.split("/")];
  let shared = 0;
  while (shared < folders.length && folders[shared] === segments[shared]) shared++;
  return "../".repeat(folders.length - shared) + segments.slice(shared).join("/");
}
