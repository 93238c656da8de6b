import Big from "big.js";

declare const exact: unique symbol;

/**
 * A number whose digits JavaScript would change, as its JSON text. It is a boxed string, because that arrives as it is
 * in a worker and in another bundle, which the instance of a class does not.
 */
export interface ExactNumber {
  readonly [exact]: true;
}

/** A plain number stands for the decimal that it prints as. */
export type JsonNumber = number | ExactNumber;

export function isExactNumber(value: unknown): value is ExactNumber {
  return value instanceof String;
}

export function isNumber(value: unknown): value is JsonNumber {
  return typeof value === "number" || isExactNumber(value);
}

/** From a number's JSON text. */
export function readNumber(text: string): JsonNumber {
  const plain = Number(text);
  const isKept = /^-?\d{16,}$/.test(text) ? String(plain) === text : Number.isFinite(plain) && new Big(text).eq(plain);
  return isKept ? plain : Object(text);
}

export function decimalOf(number: JsonNumber): Big {
  return new Big(String(number));
}

/** Negative, zero or positive. */
export function compareNumbers(a: JsonNumber, b: JsonNumber): number {
  return typeof a === "number" && typeof b === "number" ? a - b : decimalOf(a).cmp(decimalOf(b));
}

export function isInteger(number: JsonNumber): boolean {
  return typeof number === "number" ? Number.isInteger(number) : isMultiple(number, 1);
}

/** Decimal, so 19.99 is a multiple of 0.01. It never writes out the zeros of an exponent, which may be billions. */
export function isMultiple(number: JsonNumber, divisor: JsonNumber): boolean {
  if (typeof number === "number" && typeof divisor === "number") {
    if (Number.isSafeInteger(number) && Number.isSafeInteger(divisor)) return number % divisor === 0;
  }
  const [a, b] = [decimalOf(number), decimalOf(divisor)];
  const zeros = a.e - a.c.length - (b.e - b.c.length);
  if (zeros < 0) return a.eq(0);
  // Zeros only bring twos and fives, and the divisor has fewer than four of those for each of its digits.
  return BigInt(a.c.join("") + "0".repeat(Math.min(zeros, 4 * b.c.length))) % BigInt(b.c.join("")) === 0n;
}
