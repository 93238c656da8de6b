import { dataAddress } from "@/core/addresses";

/** Fetches a data file. Undefined where there is none; it rejects where the site can't be reached. */
export async function readData<Data>(name: string): Promise<Data | undefined> {
  const response = await fetch(dataAddress(name));
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
