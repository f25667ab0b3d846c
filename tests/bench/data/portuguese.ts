// Model-made words and sentences of a motorcycle shop's customers and agents.
const list = (text: string) => text.trim().split(/\s*[|\n]\s*/);

const FIRST_NAMES = list(`
  Maria|José|Ana|João|Antônio|Francisco|Carlos|Paulo|Pedro|Lucas|Luiz|Marcos|Gabriel|Rafael|Juliana|Márcia|Fernanda
  Patrícia|Aline|Daniel|Marcelo|Bruno|Eduardo|Felipe|Rodrigo|Sandra|Camila|Amanda|Bruna|Jéssica|Letícia|Júlia|Vinícius
  Vanessa|Mariana|Gustavo|André|Fábio|Sebastião|Conceição|Thiago|Débora|Caio|Lúcia|Otávio|Heloísa|Raimundo|Inês`);
const SURNAMES = list(`
  Silva|Santos|Oliveira|Souza|Rodrigues|Ferreira|Alves|Pereira|Lima|Gomes|Costa|Ribeiro|Martins|Carvalho|Almeida|Lopes
  Soares|Fernandes|Vieira|Barbosa|Rocha|Dias|Nascimento|Andrade|Moreira|Nunes|Marques|Machado|Mendes|Freitas|Cardoso
  Ramos|Gonçalves|Santana|Teixeira|Araújo|Conceição|Brandão|Magalhães|Guimarães|Assunção|Falcão|Peçanha|Bragança`);
const PARTS = list(`
  pneu|óleo|freio|bateria|capacete|corrente|embreagem|retrovisor|farol|pastilha|filtro|vela|escapamento|amortecedor
  guidão|baú|alarme|manopla|carenagem|painel|buzina|pedaleira|tanque|banco|lanterna|radiador|carburador|rolamento`);
const MODELS = list(
  'Brisa 125|Brisa 160|Trilha 300|Veloz 250|Urbana 110|Serra 190|Faísca 500|Maré 150|Cometa 650',
);
const DAYS = list('hoje|amanhã|segunda|terça|quarta|quinta|sexta|sábado');

const CUSTOMER = list(`
  Bom dia|Boa tarde, tudo bem?|Obrigado!|Ok|Qual o valor da {model}?|Vocês têm {part} para a {model}?|Pode ser {day}
  Quero agendar a revisão para {day} às {hour}h|Quanto fica a parcela com entrada de R$ {money}?|Aceita Pix?
  Meu pedido {code} ainda não chegou, conseguem verificar?|Preciso da segunda via do boleto|Até que horas vocês abrem {day}?
  Estou ouvindo um barulho estranho no {part} desde a última revisão|Vi o anúncio da {model} e queria saber se ainda tem
  Vocês aceitam minha moto usada na troca? É uma {model} com {money} km|Como funciona o consórcio?|Meu nome é {name}
  A garantia cobre {part}?|Vou conversar com a minha família e retorno {day}|Qual o endereço da loja?`);
const AGENT = list(`
  Olá! Como posso ajudar?|Um momento, vou verificar para você|A {model} está saindo por R$ {money} à vista
  Temos {part} em estoque, por R$ {money} com a instalação|Agendado para {day} às {hour}h. Obrigado pela preferência!
  Seu pedido {code} saiu para entrega e chega {day}|Posso ajudar em algo mais?|Pode me passar o seu nome completo?
  No financiamento fica em 48 vezes de R$ {money}, sujeito a análise de crédito|Vou transferir para {name}, da oficina
  Segue o boleto atualizado, com vencimento {day}|Trocamos {part} e {part}; a moto já pode ser retirada`);

export function portuguese(random) {
  const name = () => `${random.skewed(FIRST_NAMES)} ${random.skewed(SURNAMES)} ${random.skewed(SURNAMES)}`;
  const slots = {
    name,
    part: () => random.skewed(PARTS),
    model: () => random.skewed(MODELS),
    day: () => random.pick(DAYS),
    hour: () => random.between(8, 17),
    money: () => `${random.between(1, 39)}.${random.between(100, 999)}`,
    code: () => random.between(100_000, 999_999),
  };
  const sentence = (fromMe: boolean) =>
    random.skewed(fromMe ? AGENT : CUSTOMER).replace(/\{(\w+)\}/g, (_, slot) => slots[slot]());
  return { name, sentence };
}
