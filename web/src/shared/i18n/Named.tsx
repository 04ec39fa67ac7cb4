/** A sentence about a player, whose name a browser must leave alone when it translates the rest. */
export function Named({ name, children: sentence }: { name: string; children: string }) {
  const start = name ? sentence.indexOf(name) : -1;
  if (start < 0) return sentence;
  return (
    <span>
      {sentence.slice(0, start)}
      <span translate={false}>{name}</span>
      {sentence.slice(start + name.length)}
    </span>
  );
}
