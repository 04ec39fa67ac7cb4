import type { Language } from "../types";

export default { name: "Français" } satisfies Language<typeof import("./first") & typeof import("./later")>;
