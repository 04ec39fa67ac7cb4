import type { Language } from "../types";

export default { name: "English" } satisfies Language<typeof import("./first") & typeof import("./later")>;
