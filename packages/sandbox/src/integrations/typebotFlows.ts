/**
 * Bubbles, a pause in seconds, a question whose answer is kept in a variable, a variable that the client is to work
 * out, or a script for it to run. Texts and scripts take `{{variables}}`.
 */
export type Block =
  | { text: string }
  | { richText: object[] }
  | { media: 'image' | 'audio' | 'video' | 'embed'; url: string }
  | { wait: number; stops?: boolean }
  | { set: string; script: string; isCode?: boolean }
  | { set: string; preset: keyof typeof presets }
  | { run: string }
  | { ask: string; choices?: string[] };

/** Typebot's own values that only a client knows. It sends each as a script, and not by its name. */
export const presets = {
  'Moment of the day': `const hour = new Date().getHours()
    return hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening'`,
  'Device type': `if (/iPad/.test(navigator.userAgent)) return 'tablet'
    return /Mobile/.test(navigator.userAgent) ? 'mobile' : 'desktop'`,
};

export const bookingFlow = (url: string): Block[] => [
  { text: 'Olá, {{pushName}}! Vamos agendar sua revisão.' },
  { media: 'image', url: `${url}/files/moto.jpg` },
  { text: 'Qual é o modelo da sua moto?' },
  { ask: 'modelo' },
  { text: 'Qual período você prefere?' },
  { ask: 'periodo', choices: ['Manhã', 'Tarde'] },
  { text: 'Anotado: {{modelo}}, {{periodo}}. A oficina já confirma o horário.' },
  { text: '#{"stopBot":true}' },
];
