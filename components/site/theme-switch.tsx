"use client";

import { SunMoon } from "lucide-react";
import { Button } from "../ui/button";
import { currentTheme, THEME_KEY } from "./theme";

export function ThemeSwitch({ label }: { label: string }) {
  const toggle = () => {
    const theme = currentTheme() === "dark" ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    try {
      localStorage.setItem(THEME_KEY, theme);
    } catch {
      // Where storage is blocked, the choice lasts for this page.
    }
  };
  return (
    <Button className="icon-button needs-script" label={label} onClick={toggle}>
      <SunMoon className="size-4.5" />
    </Button>
  );
}
