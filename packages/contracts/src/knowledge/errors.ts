import { error } from '../infra/errors/index.ts';

export const knowledgeErrors = {
  ERR_NO_SOURCE_FOUND: error(404, 'Fonte não encontrada.', 'Source not found.', 'Fuente no encontrada.'),
  ERR_NO_QUESTION_FOUND: error(
    404,
    'Esta pergunta já saiu da lista.',
    'This question has already left the list.',
    'Esta pregunta ya salió de la lista.',
  ),
  ERR_SOURCE_OF_OTHER_KIND: error(
    400,
    'Só um artigo aceita um novo texto, e só um arquivo pode ser trocado por outro.',
    'Only an article takes a new text, and only a file can be replaced by another.',
    'Solo un artículo acepta un texto nuevo, y solo un archivo puede reemplazarse por otro.',
  ),
  ERR_KNOWLEDGE_FULL: error(
    413,
    'A base de conhecimento comporta até {limit} trechos. Exclua fontes que não são mais usadas.',
    'The knowledge base holds up to {limit} passages. Delete sources that are no longer used.',
    'La base de conocimiento admite hasta {limit} fragmentos. Elimina las fuentes que ya no se usan.',
  ),
  ERR_DOCUMENT_KIND: error(
    400,
    'Este tipo de arquivo não pode ser lido. Salve-o como PDF, .docx, .xlsx ou texto.',
    'This kind of file cannot be read. Save it as PDF, .docx, .xlsx or text.',
    'Este tipo de archivo no se puede leer. Guárdalo como PDF, .docx, .xlsx o texto.',
  ),
  ERR_DOCUMENT_CORRUPT: error(
    400,
    'O arquivo está corrompido ou incompleto. Salve-o de novo e reenvie.',
    'The file is corrupt or incomplete. Save it again and send it once more.',
    'El archivo está dañado o incompleto. Guárdalo de nuevo y vuelve a enviarlo.',
  ),
  ERR_DOCUMENT_LOCKED: error(
    400,
    'O arquivo é protegido por senha. Envie uma cópia sem senha.',
    'The file is locked with a password. Send a copy that has none.',
    'El archivo está protegido con contraseña. Envía una copia sin ella.',
  ),
  ERR_DOCUMENT_SCANNED: error(
    400,
    'O PDF foi digitalizado: suas páginas são imagens, sem texto. Envie o original, ou passe-o por um OCR.',
    'The PDF is scanned: its pages are pictures, with no text. Send the original, or run it through OCR.',
    'El PDF está escaneado: sus páginas son imágenes, sin texto. Envía el original, o pásalo por un OCR.',
  ),
  ERR_DOCUMENT_EMPTY: error(
    400,
    'O arquivo não tem texto.',
    'The file has no text.',
    'El archivo no tiene texto.',
  ),
  ERR_DOCUMENT_TOO_LONG: error(
    413,
    'O texto passa do limite de {millions} milhões de caracteres. Divida o arquivo em partes.',
    'The text is over the limit of {millions} million characters. Split the file into parts.',
    'El texto supera el límite de {millions} millones de caracteres. Divide el archivo en partes.',
  ),
  ERR_DOCUMENT_TOO_HEAVY: error(
    413,
    'O arquivo é pesado demais para ler: passou do limite de tamanho descompactado, de tempo ou de memória. Divida-o em partes.',
    'The file is too heavy to read: it went over the limit of unpacked size, time or memory. Split it into parts.',
    'El archivo es demasiado pesado para leerlo: superó el límite de tamaño descomprimido, de tiempo o de memoria. Divídelo en partes.',
  ),
  ERR_SITE_FORBIDS: error(
    400,
    'O site proíbe a leitura deste endereço por robôs. Libere o robô “Balcao” no robots.txt.',
    'The site forbids robots to read this address. Allow the robot “Balcao” in its robots.txt.',
    'El sitio prohíbe a los robots leer esta dirección. Permite el robot “Balcao” en su robots.txt.',
  ),
  ERR_SITE_EMPTY: error(
    400,
    'Não há texto nas páginas deste endereço. Uma página montada por JavaScript, ou que exige login, não pode ser lida.',
    'There is no text in the pages at this address. A page that JavaScript draws, or that needs a sign-in, cannot be read.',
    'No hay texto en las páginas de esta dirección. Una página que dibuja JavaScript, o que exige iniciar sesión, no se puede leer.',
  ),
  ERR_SITE_NOT_FOUND: error(
    400,
    'O site não tem página neste endereço. Confira-o no navegador e adicione o endereço certo.',
    'The site has no page at this address. Check it in a browser, and add the right one.',
    'El sitio no tiene una página en esta dirección. Compruébala en el navegador y añade la correcta.',
  ),
  ERR_SITE_MOVED: error(
    400,
    'O endereço leva a outro site, {host}. Se ele é o seu, adicione esse endereço.',
    'The address leads to another site, {host}. If that is yours, add its address.',
    'La dirección lleva a otro sitio, {host}. Si es el tuyo, añade esa dirección.',
  ),
};
