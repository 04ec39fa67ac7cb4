/** Copies of the site may share an origin, as on a games portal, so each folder has keys of its own. */
export const PREFIX: string = `pegwise${new URL(".", location.href).pathname}.`;
