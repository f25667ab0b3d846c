// How customers answer a campaign, in Portuguese, English and Spanish. Patterns are matched against `plainWords`.

/** Doubled letters are where people stretch and misspell words, so texts and patterns both lose them. */
const squeezed = (text: string) => text.replace(/([a-z])\1+/g, '$1');

const SPELLINGS: [RegExp, string][] = [
  [/ (n|naum|num|nam|noa)(?= )/g, ' nao'],
  [/ (do not|do nt|pls dont)(?= )/g, ' dont'],
  [/ (qro|qero|kero|quer|queru)(?= )/g, ' quero'],
  [/ pd(?= )/g, ' pode'],
  [/ q(?= )/g, ' que'],
  [/ nd(?= )/g, ' nada'],
  [/ (por ?favor|por gentileza|pfvr?|pf|porfa(vor)?|plz|pls|xfa)(?= )/g, ' please'],
  [/ (obrigad[oa]|brigad[oa]|obgd?|vlw|valeu|grat[oa]|gracias|thank (you|u)|thx|ty)(?= )/g, ' thanks'],
  [
    / (bom dia|boa (tarde|noite)|buen(os|as)? (dias?|tardes|noches)|god (morning|afternon)|ola|hola|hi|helo|hey)(?= )/g,
    ' oi',
  ],
];

/** Lower-case words with a space on each side, without accents, and with a comma for any punctuation. */
export function plainWords(text: string): string {
  const words = text
    .slice(0, 500)
    .toLowerCase()
    .replace(/(?<!\p{L})sí(?!\p{L})/gu, 'sim')
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[👍👌✅✔]/gu, ' ok ')
    .replace(/[👎❌]/gu, ' nao ')
    .replace(/[🛑⛔🚫]/gu, ' , stop , ')
    .replace(/[,.;:!?\n]+/g, ' , ')
    .replace(/[^\p{L}\p{N},]+/gu, ' ');
  return SPELLINGS.reduce(
    (all, [written, meant]) => all.replace(written, meant),
    squeezed(` ${words.trim()} `),
  );
}

/** Any of these, as a piece of a pattern. They are separated by semicolons, and `*` stands for the rest of a word. */
const any = (list: string) =>
  `(?:${list
    .trim()
    .split(/\s*;\s*/)
    .join('|')
    .replaceAll('*', '[a-z]{0,}')})`;
const phrases = (list: string, flags = '') => new RegExp(squeezed(`(?<= )${any(list)}(?= )`), flags);
/** Up to three words, with a space on each side. */
const FEW = '(?: [a-z0-9]+){0,3} ';

const OFFERS = any(
  `promo*; propaganda*; publicidad*; ofertas; (?<=mand(?:ar|e|em) )oferta; spam; campanhas?; anuncios; offers; ads; marketing; newsletters?`,
);
const MESSAGES = any(`${OFFERS}; me[ns]+a[gj]e*; msgs?; msjs?; texts; sms; notifica*; avisos`);
const SEND =
  any(`mand[ae][rmns]?; envi[ae][rmns]?; mandando; enviando; mandarme; enviarme; escrev[ae]*; escrib[aei]*; send*; text*;
  messag*; contact*; contat[ae]*; procur[ae][rm]?; write; writing; cham[ae][rm]?`);
const RECEIVE = any(
  `re[cs]+eb[ea]r?; recebendo; re[cs]ibir; recibiendo; receiv*; reciev*; get; getting; hear`,
);
const PESTER = any(
  `pertu*; incomod(?:e|em|ar|ad[oa]); ench[aeo]*; molest(?:e[ns]?|ar|arme|ando|ad[oa]); bother*; spam*; harass*; bug; bugging; insist*; fastidi*; jod*; amol*`,
);
const NOT = any(`nao; no; dont; never; nunca; jamais`);
const WANT = any(`quero; queremos; desejo; gostaria; quiero; deseo; want; wanna; wish; aguento; autorizo`);
const GO_WITHOUT = any(`perder*; ficar sem; quedarme sin; mis; de[ij]x?ar de; parar de; stop`);
const FED_UP =
  any(`chega (?:d*|com); basta; enough; cans(?:ei|ad[oa]); hart[oa]; (?:tired|sick) of; odeio; hate; odio; pare[mn]?; parar; stop;
  (?:nao|no|not|dont|sem|sin) (?:(?:tenho|tengo|estou|estoy|me|mais) ){0,2}(?:interes*|gosto|gustan?|like|need|preciso|necesito|pedi|solicitei)`);
const MORE = any(`mais; mas; nada; again; anymore; more; nunca`);
const THESE = any(`isso; isto; ess[ea]s?; est[eao]s?; eso; these; this; those; them`);
const REMOVE = any(
  `tir[ae][rm]?; retir*; remov*; exclu*; apag*; delet*; elimin*; borr*; sa[cq]*; quit*; take; erase; lose; bloque*`,
);
const LIST = any(
  `list(?:a|as|s)?(?! de espera); cadastro; grupo; base; contatos; contactos; contacts; mailing; database; transmissao`,
);
const MY_NUMBER = `(?:o )?(?:meu|mi|my|esse|este|this) (?:numero|nro|contato|contacto|nome|telefone|telefono|zap|whats*|number|contact|cadastro)`;

/** Saying nothing else, these are a keyword at any time. */
export const KEYWORD = phrases(`sair; parar; stop; stpo; sotp`);
/** Saying nothing else, these stop campaigns if one spoke last. */
export const STOP_WORD = phrases(
  `sai fora; sai; saie; sari; sair; saia; para; pare[mn]?; par[ae]n?le; parar; stop; stpo; sotp; can[cs]el*; cacelar; remov*; exclu[aie]r?; tira; tirar; retir*;
  chega; basta; alto; baja; salir; detener; quit; end; out; enough; spam; bloque*; eliminar; borrar; suspender; encerrar; go away; vaza`,
  'g',
);
/** A stop word in its other sense: "chega" also means arrives, and "para" means for. */
export const IN_A_HURRY = phrases(
  `chega (?:agora|ja|logo|aqui|ai); (?:quero|quiero) para (?:ja|agora|ahora|ya)`,
);
/** What may stand beside a stop word. */
export const BESIDE_STOP_WORD = phrases(
  `please; thanks; oi; ok; sim; yes; nao; no; eu; i; me; quero; quiero; want; to; pode[m]?; favor; gostaria; de; ja; ya;
  agora; now; ahora; it; that; com; con; ${THESE}; ai; tudo; all; todo; aqui; daqui; logo; just; ,`,
  'g',
);

export const ASKS_TO_STOP = phrases(
  `
  d[ei]s?cad*; desi[ns]+cre*; desu[bs]+cri*; unsub*; unsus*; opt(?: me)? ?out;
  (?:dar|darme|den|denme|dame|deme|dan|das|doy|solicito|quiero) (?:de|la) baja(?! (?:la|el|mi) (?!numero|sus));
  (?:pare[mn]?|parar|para|stop|quit|dej[ae][nr]?|deix[ae]m?|chega|basta) (?:de |com |con )(?:me |ficar |ficar me )?(?:${SEND}|${RECEIVE}|${PESTER}|${THESE}|${MESSAGES});
  (?:pare[mn]?|parar|stop|quit|can[cs]el*|suspend*|deten*|bloque*|desativ*) (?:(?:as?|os?|las?|los|the|all|my|mi|minha|your|${THESE}) )?(?:${MESSAGES}|envios?|recebimento|inscricao|su[bs]+crip*);
  ${FED_UP}${FEW}(?:(?!promocao|promocion )${MESSAGES}|${RECEIVE}); (?:pedi|falei|disse|dije|asked|told)${FEW}(?:parar|pararem|paren|stop|sair);
  (?:stop|quit) (?:${SEND}|${RECEIVE}|${PESTER});
  (?:${REMOVE}|sair|salir|fora|off|out)${FEW}(?:d[aoe]s?|dess[ae]|dest[ae]|del|from|off|of)(?: [a-z]+){0,2} ${LIST};
  ${REMOVE} ${MY_NUMBER}; me (?:remov*|exclu*|delet*|esque[cs]*|erra); (?:me tir[ae]m?|tir[ae]m? eu|saio|sair|salgo) (?:daqui|dai|disso|de aqui); (?:remove|delete) me; take me off; eliminame; borrame; sacame; quitame;
  ${NOT} (?:mais )?${WANT}(?! (?:to )?${GO_WITHOUT} )${FEW}(?:${RECEIVE}(?! (?:o|a|el|la|the|em|en|no|na) )|${MESSAGES}|ser ${PESTER}|contacted);
  ${NOT} ${WANT} (?:mais|mas|saber mais|saber nada|anymore)(?: (?:nada|${THESE}))?(?= ,| $| please| thanks);
  ${NOT} (?:(?:me|mais|ever|precisa|precisam|vuelvan? a|quero que me|quiero que me) ){0,3}${SEND}(?: [a-z]+){0,2} (?:${MORE}|${MESSAGES});
  ${NOT} ${RECEIVE} ${MORE}; favor (?:de )?(?:nao|no) (?:me )?${SEND}; no vuelvan? a ${SEND}; numero (?:nao e mais|ya no es);
  nao precisam? mais (?:me )?(?:mandar|enviar)(?= ,| $| please| thanks); (?:nem|ni) (?:me )?${SEND} ${MESSAGES}; no (?:more|mas) please;
  nunca mais (?:me )?${SEND}; ya no (?:me )?${SEND}; dont (?:text|message|contact) me; no me (?:escriban?|contacten?); nao (?:entre|entrem) mais em contato;
  ${NOT} (?:me )?${PESTER}; no (?:more|mas) ${MESSAGES}; sem ${OFFERS}; nao autorizei; never (?:signed up|subscribed);
  (?:deix[ae]m?|dej[ae]n?(?:me)?) (?:me )?(?:(?:em|en) paz|tranquil[oa]|quiet[oa]); leave me alone; fuck off; cai fora; get lost; vai se f*; vou (?:te )?(?:denunciar|bloquear)(?! (?:o|a|meu|minha) (?!numero)); voy a (?:denunciar|bloquear|reportar);
  numero (?:errado|equivocado); wrong (?:number|person); pessoa errada`,
  'g',
);
/** Just ahead of one of those, it turns it round: "não pare de mandar". */
export const TURNS_ROUND = new RegExp(
  `${phrases(`${NOT}(?: (?:me|${WANT}|to|que|vou|precisa)){0,3}`).source} $`,
);
/** With one of these, a request is about campaigns whoever spoke last. */
export const ABOUT_CAMPAIGNS = phrases(
  `${MESSAGES}; list; lista; d[ei]s?cad*; unsub*; unsus*; desu[bs]+cri*; opt ?out; darme de baja`,
);

/** Negative in form, and a yes in meaning. */
export const EAGER = phrases(
  `nao vejo a hora; no veo la hora; mal posso esperar; cant wait; (?:por ?que|pq|como) (?:nao|no); why not; (?:nao|no) (?:quero|posso|quiero) perder(?:me)?(?: ${THESE})?(?: ${OFFERS}| oferta)?;
  (?:sem|sin|no|nao tem|nao ha|no hay) (?:problemas?|problem|duvidas?|duda|doubt|worries); dont mind`,
  'g',
);
export const YES = phrases(
  `sim; s; sin; si; sip; yes; yeah?; yep; yup; ya; y; sure thing; sure; ctz; (?:to|tou|estou) dentro; topo; orale; simon; sale; claro; obvio; logico; certeza; quero; quiero; pode[m]?; mand[ae][mnr]?; manda ver; mandame*; envi[ae][mnr]?; enviame*;
  aceito; acepto; confirm*; autorizo; bora; positivo; demorou; uhum; aham; dale; adelante; absolutely; definitely; of course; go ahead; send; por supuesto; de acuerdo;
  tenho interesse; me interess?a; interested; interess?ad[oa]; gostaria; adoraria; me (?:encantaria|gustaria); (?:id|would) love; sounds (?:good|great); count me in; please do`,
  'g',
);
/** A yes to whatever was said last. */
export const NOD = phrases(
  `ok; okay; okey; oki; blz; beleza; ta bom; ta; tudo bem; certo; show; top; fechado; fechou; combinado; joia; perfeito; otimo; legal; perfecto; great; cool; vale; bueno; va; listo; esta bien; alright; fine; 1`,
  'g',
);
export const NO = phrases(
  `nao; no; nem; not; nope?; nah; nel; dont; nunca; jamais; negativo; dispenso; passo; paso; pass; sem interesse; deixa (?:pra|para) (?:a )?(?:proxima|la|depois);
  fica (?:pra|para) (?:a )?proxima; maybe later; 2`,
  'g',
);
/** What adds nothing to a yes or a no. */
export const PLEASANTRY = phrases(
  `please; thanks; oi; opa; oba; eba; eu; i; im; yo; me; com; que; ai; la; ser; ver; it; them; over; muito; muchas; mucho; very; much; entao; pois; pues;
  tenho; isso; (?:fico no )?aguardo; amigo; amiga; querid[oa]; senhor[a]?; (?:pra|para) (?:mim?|ca); (?:as|las|the) ofertas; saber mais; saber; ${RECEIVE}; to; ,`,
  'g',
);
export const BESIDE_NO = phrases(
  `agora; hoje; now; today; right; ahora; hoy; (?:por el |neste |nesse )?momento; por; enquanto; (?:dessa|desta|esta) vez; this time; good; posso; puedo; for; mas; but; pero; melhor; mejor; precisa; interesse; estou; estoy; want; really`,
  'g',
);
/** After a yes, any of these may take it back. */
export const DOUBT =
  phrases(`${NOT}; not; nem; ni; sem; sin; mas; but; pero; porem; ou; or; se; if; so; only; solo; quem; who; quien; ${MORE}; ${REMOVE}; ${PESTER}; ${LIST};
  sai*; salir; pare*; parar; para (?:de|com); stop*; can[cs]el*; chega; basta; baja; dej*; deix*; leave; off; esque*; forget; olvid*; denunc*; report*; block*; errado; wrong; paz; ultima; last`);
