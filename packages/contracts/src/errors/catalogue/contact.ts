import { error } from './error.ts';

export const contactErrors = {
  ERR_CONTACTS_NOT_MERGEABLE: error(
    409,
    'Escolha dois contatos diferentes, que não sejam grupos nem estejam bloqueados.',
    'Choose two different contacts that are neither groups nor blocked.',
    'Elige dos contactos distintos, que no sean grupos ni estén bloqueados.',
  ),
  ERR_HIDDEN_TICKET: error(
    403,
    'O contato tem um ticket em andamento que você não pode ver. Peça a um administrador.',
    'The contact has a ticket in progress that you may not see. Ask an administrator.',
    'El contacto tiene un ticket en curso que no puedes ver. Pídeselo a un administrador.',
  ),
  ERR_NO_PHONE_ONLINE: error(
    409,
    'Nenhum celular está conectado. Conecte um na página de conexões para ler a agenda dele.',
    'No phone is connected. Connect one on the connections page to read its address book.',
    'No hay ningún teléfono conectado. Conecta uno en la página de conexiones para leer su agenda.',
  ),
  ERR_ADDRESS_BOOK_UNANSWERED: error(
    504,
    'O WhatsApp não entregou a agenda do celular. Tente de novo em instantes.',
    "WhatsApp did not hand over the phone's address book. Try again shortly.",
    'WhatsApp no entregó la agenda del teléfono. Inténtalo de nuevo en un momento.',
  ),
  ERR_SHEET_UNREADABLE: error(
    400,
    'O arquivo está corrompido, tem senha ou não é uma planilha .csv, .xls ou .xlsx. Nada foi importado.',
    'The file is corrupt, has a password, or is not a .csv, .xls or .xlsx spreadsheet. Nothing was imported.',
    'El archivo está dañado, tiene contraseña o no es una hoja .csv, .xls o .xlsx. No se importó nada.',
  ),
  ERR_SHEET_HAS_NO_HEADER: error(
    400,
    'Não há uma coluna de números. Escreva “Nome” e “Número” na linha acima dos dados. Nada foi importado.',
    'There is no column of numbers. Write “Name” and “Number” in the row above the data. Nothing was imported.',
    'No hay una columna de números. Escribe “Nombre” y “Número” en la fila sobre los datos. No se importó nada.',
  ),
  ERR_SHEET_OPEN_QUOTE: error(
    400,
    'A linha {row} tem aspas que não se fecham. Nada foi importado.',
    'Row {row} has a quotation mark that is not closed. Nothing was imported.',
    'La fila {row} tiene comillas que no se cierran. No se importó nada.',
  ),
  ERR_SHEET_TOO_MANY_ROWS: error(
    413,
    'A planilha passa do limite de {limit} linhas. Divida-a em partes. Nada foi importado.',
    'The spreadsheet is over the limit of {limit} rows. Split it into parts. Nothing was imported.',
    'La hoja supera el límite de {limit} filas. Divídela en partes. No se importó nada.',
  ),
  ERR_SHEET_UNPACKS_TOO_LARGE: error(
    413,
    'Descompactada, a planilha passa do limite de {megabytes} MB. Divida-a em partes. Nada foi importado.',
    'Unpacked, the spreadsheet is over the limit of {megabytes} MB. Split it into parts. Nothing was imported.',
    'Descomprimida, la hoja supera el límite de {megabytes} MB. Divídela en partes. No se importó nada.',
  ),
  ERR_SHEET_TOO_HEAVY: error(
    413,
    'Ler a planilha passou do limite de tempo ou de memória. Salve-a como CSV ou divida-a. Nada foi importado.',
    'Reading the spreadsheet went over the limit of time or memory. Save it as CSV or split it. Nothing was imported.',
    'Leer la hoja superó el límite de tiempo o de memoria. Guárdala como CSV o divídela. No se importó nada.',
  ),
};
