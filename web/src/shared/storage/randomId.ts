/** A version 4 UUID. `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return (place === "x" ? byte & 15 : 8 | (byte & 3)).toString(16);
  });
}
