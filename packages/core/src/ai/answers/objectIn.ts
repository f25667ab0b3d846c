/** The JSON object in a model's text, whatever it wrote around it. Empty if there is none. */
export function objectIn(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as Record<string, unknown>;
  } catch {
    return {};
  }
}
