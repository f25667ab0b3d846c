import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: {
    sequences: words('a sequência', 'the sequence', 'la secuencia'),
  },
  actionNames: {
    'sequences.addFile': words(
      'Enviou um arquivo de sequência',
      "Uploaded a sequence's file",
      'Subió un archivo de secuencia',
    ),
  },
  fields: {
    steps: words('Passos', 'Steps', 'Pasos'),
    stopsOn: words('Para quando', 'Stops on', 'Se detiene con'),
  },
};
