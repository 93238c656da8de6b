import { type Folder, readSource } from "@/server/folder/read-folder";
import { folderSource } from "@/server/sources/folder/folder-source";

export function readFolder(directory: string, previous?: Folder): Folder {
  return readSource(folderSource(directory), previous);
}
