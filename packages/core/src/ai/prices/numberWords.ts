// Without accents, in Portuguese, English and Spanish.

const UP_TO_NINETEEN = `um uma one un uno una|dois duas two dos|tres three|quatro four cuatro|cinco five|seis six|sete seven siete|
oito eight ocho|nove nine nueve|dez ten diez|onze eleven once|doze twelve doce|treze thirteen trece|catorze quatorze fourteen catorce|
quinze fifteen quince|dezesseis sixteen dieciseis|dezessete seventeen diecisiete|dezoito eighteen dieciocho|dezenove nineteen diecinueve`;
const TWENTIES =
  'veintiuno veintiun|veintidos|veintitres|veinticuatro|veinticinco|veintiseis|veintisiete|veintiocho|veintinueve';
const TENS =
  'vinte twenty veinte|trinta thirty treinta|quarenta forty cuarenta|cinquenta fifty cincuenta|sessenta sixty sesenta|setenta seventy|oitenta eighty ochenta|noventa ninety';
const HUNDREDS =
  'cem cento cien ciento|duzentos doscientos|trezentos trescientos|quatrocentos cuatrocientos|quinhentos quinientos|seiscentos seiscientos|setecentos setecientos|oitocentos ochocientos|novecentos novecientos';

const counted = (list: string, first: number, step: number) =>
  list.split('|').flatMap((words, place) =>
    words
      .trim()
      .split(' ')
      .map((word) => [word, first + place * step] as const),
  );

export const numberWords = new Map([
  ...counted(UP_TO_NINETEEN, 1, 1),
  ...counted(TWENTIES, 21, 1),
  ...counted(TENS, 20, 10),
  ...counted(HUNDREDS, 100, 100),
]);

export const multipliers = new Map([
  ...counted('hundred', 100, 0),
  ...counted('mil thousand', 1e3, 0),
  ...counted('milhao milhoes million millon millones', 1e6, 0),
]);
