// The page's languages, each under the code that stands for it in `?lang=`.
export { default as en } from "./en";
export { default as fr } from "./fr";
