export const isOnWhatsApp = (number: string) => /^\d{8,15}$/.test(number) && !number.endsWith('0000');
