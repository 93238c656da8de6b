"use client";

// Next's own is in English.
export { Failure as default } from "@/components/site/failure";
