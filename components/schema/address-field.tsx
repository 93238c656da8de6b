"use client";

import { CopyButton } from "../ui/copy-button";
import { useUrl } from "./use-url";

interface Props {
  address: string;
  label: string;
  copiedLabel: string;
}

export function AddressField({ address, label, copiedLabel }: Props) {
  const url = useUrl(address);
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
