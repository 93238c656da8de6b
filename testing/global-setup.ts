import { announceSharedMaterial } from "./shared-material";

export default announceSharedMaterial;
