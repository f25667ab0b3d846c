const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ');

/** Who is named in a text, as `@Ana Prado` or, where only one has that first name, as `@Ana`. Case and accents do not matter. */
export function mentionedIn<Person extends { name: string }>(text: string, people: Person[]): Person[] {
  const named = people.map((person) => ({ person, name: plain(person.name.trim()) }));
  const whole = plain(text);
  // Not the @ of an e-mail address.
  const found = [...whole.matchAll(/(?<![\p{L}\p{N}._-])@(?=\S)/gu)].flatMap(({ index }) => {
    const rest = whole.slice(index + 1, index + 100);
    const isWritten = (name: string) =>
      rest.startsWith(name) && !/^[\p{L}\p{N}]/u.test(rest.slice(name.length));
    const inFull = named.filter(({ name }) => isWritten(name));
    const longest = Math.max(...inFull.map(({ name }) => name.length));
    if (inFull.length > 0) return inFull.filter(({ name }) => name.length === longest);
    const byFirstName = named.filter(({ name }) => isWritten(name.split(' ')[0] ?? name));
    return byFirstName.length === 1 ? byFirstName : [];
  });
  return [...new Set(found.map(({ person }) => person))];
}
