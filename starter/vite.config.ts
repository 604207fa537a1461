import { levelsPlugin } from "carom/vite";

export default { plugins: [levelsPlugin()] };
