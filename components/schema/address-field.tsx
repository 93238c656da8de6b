"use client";

import { useSyncExternalStore } from "react";
import { CopyButton } from "../ui/copy-button";

interface Props {
  /** Absolute where the registry has a configured `url`; otherwise the browser adds its own origin. */
  address: string;
  label: string;
  copiedLabel: string;
}

const never = () => () => undefined;

export function AddressField({ address, label, copiedLabel }: Props) {
  const url = useSyncExternalStore(
    never,
    () => new URL(address, location.href).href,
    () => address,
  );
  return (
    <>
      {/* Cut at its start, since the end tells one address from another. */}
      <code dir="rtl" title={url} className="min-w-0 flex-1 truncate text-left text-xs text-soft select-all">
        <bdi dir="ltr">{url}</bdi>
      </code>
      <CopyButton text={url} label={label} copiedLabel={copiedLabel} />
    </>
  );
}
