import { formatters } from "../format";

export const { and, or, bytes, count, number, plural } = formatters("nl");
