/** Under `next dev` no command line has opened a folder, so Next does it as it starts. */
export async function register(): Promise<void> {
  if (process.env.NODE_ENV === "development" && process.env.NEXT_RUNTIME === "nodejs") {
    const { followFolder } = await import(/* turbopackIgnore: true */ `file://${process.cwd()}/dist/follow-folder.js`);
    followFolder(process.env.SCHEMADEX_DIR ?? "schemas", console.error);
  }
}
