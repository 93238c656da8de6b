import { encodePath } from "@/core/addresses";
import { siteAddress } from "../addresses";

/** Fetches a data file. Undefined where there is none; it rejects where the site can't be reached. */
export async function readData<Data>(name: string): Promise<Data | undefined> {
  const response = await fetch(siteAddress(`/data/${encodePath(name)}.json`));
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
