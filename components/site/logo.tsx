import { siteAddress } from "../addresses";

export function Logo({ route = "/icon.svg" }: { route: string | undefined }) {
  return (
    // biome-ignore lint/performance/noImgElement: Next optimises images on a server, and the site may be static
    <img
      src={siteAddress(route)}
      alt=""
      width={28}
      height={28}
      className="h-7 w-auto max-w-36 shrink-0 object-contain"
    />
  );
}
