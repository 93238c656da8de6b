/** Monaco's own interface, by the numbers of its sentences. What a language doesn't list stays in English. */
export const monaco: readonly (readonly [number: number, english: string, translated: string])[] = [];
