/** How many characters two texts share at their start and at their end. Neither count splits a surrogate pair. */
export function sharedEnds(old: string, text: string): { head: number; tail: number } {
  const most = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (/[\ud800-\udbff]/.test(old.charAt(head - 1))) head--;
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  return { head, tail };
}
