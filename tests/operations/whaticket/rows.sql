-- Model-made. The test fills in the password hashes.
INSERT INTO "Plans" (name, users, connections, queues, value, "useKanban") VALUES ('Ouro', 10, 10, 10, 99.9, true);
INSERT INTO "Companies" (name, email, status, "dueDate", recurrence, "planId", schedules) VALUES
  ('Moto Sul', 'sul@example.test', true, now() + interval '5 days', 'TRIMESTRAL', 1,
    '[{"weekdayEn": "monday", "startTime": "8:00", "endTime": "18:00"}, {"weekdayEn": "sunday", "startTime": "cedo", "endTime": ""}]'),
  ('Padaria', NULL, true, NULL, '', NULL, NULL);
INSERT INTO "Settings" (key, value) VALUES ('userRating', 'enabled'), ('asaas', 'chave-asaas'), ('ipixc', ''), ('chatBotType', 'button');
INSERT INTO "Invoices" (detail, status, value, "dueDate") VALUES ('Ouro', 'paid', 99.9, '2025-02-10');
INSERT INTO "Users" (name, email, profile, "allTicket", "companyId") VALUES
  ('Marta', ' Marta@Example.test', 'admin', 'desabled', 1), ('Rui', 'rui@example.test', 'user', 'enabled', 1),
  ('Pedro', 'taken@example.test', 'admin', NULL, 2), ('De empresa excluída', 'gone@example.test', 'admin', NULL, NULL);
INSERT INTO "Prompts" (name, prompt, "apiKey", "maxTokens", voice, "queueId") VALUES ('Vendedora', 'Venda motos', 'sk-antiga', 100, 'texto', 1);
INSERT INTO "QueueIntegrations" (type, name, "urlN8N", "typebotSlug") VALUES
  ('typebot', 'Triagem', 'https://typebot.example.test', 'triagem'), ('flowbuilder', 'Fluxo', NULL, NULL);
INSERT INTO "Queues" (name, color, "orderQueue", "promptId", "integrationId") VALUES
  ('Vendas', '#ff0000', 1, NULL, NULL), ('vendas', '#FF0000', 2, 1, NULL), ('Oficina', '#00ff00', 3, NULL, 1);
INSERT INTO "QueueOptions" (title, option, "queueId", "parentId") VALUES ('Revisão', '1', 3, NULL), ('Agendar', '1', NULL, 1);
INSERT INTO "Whatsapps" (name, status, "isDefault", token, session, "transferQueueId", "timeToTransfer", "expiresTicket", "expiresInactiveMessage") VALUES
  ('Loja', 'CONNECTED', true, 'token-antigo', '{"creds": {}}', 1, 5, '30', 'Encerramos por inatividade'),
  ('Reserva', 'qrcode', true, '', NULL, NULL, NULL, 'nunca', NULL);
UPDATE "Whatsapps" SET "isOfficial" = true, "phoneNumberId" = '1234' WHERE id = 2;
INSERT INTO "WhatsappQueues" ("whatsappId", "queueId") VALUES (1, 1), (1, 1), (1, 9);
INSERT INTO "UserQueues" ("userId", "queueId") VALUES (2, 1), (3, 1);

INSERT INTO "Contacts" (name, number, email, "isGroup", "companyId") VALUES
  ('554188887777', '554188887777', '', false, 1), ('Célia Matos', '5541988887777', 'celia@example.test', false, 1),
  ('Jonas', '5511977776666', NULL, false, 1), ('Clube da moto', '55119777766661600000000', NULL, true, 1),
  ('Célia na padaria', '5541988887777', NULL, false, 2);
INSERT INTO "ContactCustomFields" (name, value, "contactId") VALUES ('CPF', '123', 1), ('CPF', '123', 2), ('Moto', 'CG', 2);
INSERT INTO "Tickets" (uuid, status, "contactId", "userId", "queueId", "whatsappId", "unreadMessages") VALUES
  ('11111111-1111-4111-8111-111111111111', 'pending', 1, NULL, NULL, 1, 1), (NULL, 'open', 2, 2, 1, 1, 2),
  (NULL, 'open', 3, 2, 1, 1, 0), (NULL, 'open', 3, 2, 1, NULL, 0), (NULL, 'pending', 4, NULL, NULL, 1, 0),
  (NULL, 'open', 5, NULL, NULL, 1, 0), (NULL, 'pending', 3, NULL, NULL, 2, 99999999999);
INSERT INTO "Tags" (name, color, kanban) VALUES ('Quente', '#aa0000', 1), ('QUENTE', NULL, 0);
INSERT INTO "TicketTags" ("ticketId", "tagId") VALUES (2, 2);
INSERT INTO "TicketNotes" (note, "userId", "contactId", "ticketId") VALUES ('Quer a azul', 2, 2, 2), ('Sem ticket', 2, 1, NULL);
INSERT INTO "TicketTraking" ("ticketId", "userId", "queuedAt", "startedAt", "ratingAt", "finishedAt") VALUES
  (3, 2, '2025-03-03 13:00Z', '2025-03-03 13:04Z', '2025-03-03 13:24Z', '2025-03-03 15:00Z'),
  (3, 2, '2025-03-04 13:00Z', '2025-03-04 13:06Z', NULL, '2025-03-04 13:16Z'),
  (3, 2, '2025-03-10 11:00Z', '2025-03-10 11:01Z', NULL, NULL), (4, NULL, NULL, NULL, NULL, NULL);
INSERT INTO "UserRatings" ("ticketId", rate, "createdAt") VALUES (3, 2, '2025-03-03 15:00Z'), (3, 5, '2025-03-04 13:17Z');

INSERT INTO "Messages" (id, "ticketId", "contactId", "fromMe", ack, "mediaType", body, "mediaUrl", "quotedMsgId", "dataJson", "createdAt") VALUES
  ('Z', 1, 1, false, 0, 'conversation', 'Olá, orçamento?', NULL, NULL, NULL, '2025-03-10 10:00:00.100Z'),
  ('A', 2, NULL, true, 1, 'extendedTextMessage', U&'\200E Escolha', NULL, NULL, NULL, '2025-03-10 10:00:00.200Z'),
  ('B', 2, NULL, true, 4, 'extendedTextMessage', 'Claro', NULL, 'Z', NULL, '2025-03-10 10:01Z'),
  ('C', 2, 2, false, 0, 'reactionMessage', '👍', NULL, 'B', NULL, '2025-03-10 10:02Z'),
  ('D', 2, 2, false, 0, 'application', '17000.pdf', '17000.pdf', NULL,
    '{"message": {"documentWithCaptionMessage": {"message": {"documentMessage": {"fileName": "Orçamento nº 3.pdf"}}}}}', '2025-03-10 10:03Z'),
  ('E', 2, 2, false, 0, 'image', 'Sumiu', 'gone.jpeg', NULL, 'not json', '2025-03-10 10:04Z'),
  ('F', 2, 2, false, 0, 'application', '-', '../outside.txt', NULL, NULL, '2025-03-10 10:05Z'),
  ('G', 2, 2, false, 0, 'locationMessage', 'data:image/png;base64,AA | https://maps.google.com/maps?q=-25.4%2C-49.2&z=17|-25.4, -49.2', NULL, NULL, NULL, '2025-03-10 10:06Z'),
  ('H', 2, 2, false, 0, 'contactMessage', E'BEGIN:VCARD\nFN:Ana\nTEL;waid=5511911112222:+55 11\nEND:VCARD', NULL, NULL, NULL, '2025-03-10 10:07Z'),
  ('I', 2, 2, false, 0, 'call_log', 'Chamada perdida', NULL, NULL, NULL, '2025-03-10 10:08Z'),
  ('J', 3, NULL, true, 3, 'extendedTextMessage', 'Algo mais?', NULL, NULL, NULL, '2025-03-10 11:30Z'),
  ('K', 99, NULL, true, 3, 'conversation', 'Sem ticket', NULL, NULL, NULL, '2025-03-10 11:31Z');
INSERT INTO "Messages" (id, "ticketId", "fromMe", "mediaType", body, "createdAt")
  SELECT 'N' || n, 4, false, 'conversation', 'Mensagem ' || n, '2025-01-01Z'::timestamptz + n / 7 * interval '1 second' FROM generate_series(1, 1500) AS n;

INSERT INTO "QuickMessages" (shortcode, message, "userId", "mediaPath", "mediaName") VALUES ('tabela', 'Nossa tabela', 1, '18000.pdf', 'Tabela.pdf');
INSERT INTO "Schedules" (body, "sendAt", "sentAt", status, "contactId", "userId") VALUES
  ('Já enviada', '2025-03-01Z', '2025-03-01Z', 'ENVIADA', 2, 1), ('Revisão amanhã', now() + interval '1 hour', NULL, 'PENDENTE', 2, 1);
INSERT INTO "ContactLists" (name) VALUES ('Clientes');
INSERT INTO "ContactListItems" (name, number, "isWhatsappValid", "contactListId") VALUES
  ('Célia', '5541988887777', true, 1), ('Célia de novo', '554188887777', true, 1), ('Bia', '5511955554444', true, 1);
INSERT INTO "Campaigns" (name, status, message1, "scheduledAt", "whatsappId", "contactListId") VALUES
  ('Feirão', 'EM_ANDAMENTO', 'Feirão, {nome}', '2025-03-10Z', 1, 1), ('Natal', 'PROGRAMADA', 'Feliz Natal', now() + interval '1 hour', 1, 1);
INSERT INTO "CampaignSettings" (key, value) VALUES ('messageInterval', '0'), ('variables', '[{"key": "loja", "value": "Sul"}]');
INSERT INTO "CampaignShipping" ("campaignId", "contactId", number, "deliveredAt") VALUES (1, 1, '5541988887777', NULL), (1, 2, '554188887777', '2025-03-10Z');
INSERT INTO "Files" (name, message) VALUES ('Catálogos', 'Veja');
INSERT INTO "FilesOptions" ("fileId", name, path) VALUES (1, 'Catálogo', 'catalogo.pdf');
INSERT INTO "Chats" (uuid, title, "ownerId") VALUES ('', 'Equipe', 1);
INSERT INTO "ChatUsers" ("chatId", "userId", unreads) VALUES (1, 2, 1);
INSERT INTO "ChatMessages" ("chatId", "senderId", message) VALUES (1, 1, 'Bom dia');
INSERT INTO "Helps" (title, video) VALUES ('Como atender', 'abc123');
INSERT INTO "Announcements" (title, text, priority, status) VALUES ('Aviso', 'Manutenção', 1, true);
INSERT INTO "Baileys" (contacts) VALUES ('[]');

INSERT INTO "Motorcycles" ("crmId", name, value, description) VALUES (7, 'CG 160', 18990.9, '<p onclick="x()">Nova</p><script>x()</script>');
INSERT INTO "CardBrands" (name) VALUES ('Visa');
INSERT INTO "Taxes" ("installmentCount", rate, coeficiente, "cardBrandId") VALUES (12, 1.5, 0.09168, 1);
INSERT INTO "Consortiums" (name) VALUES ('Nacional');
INSERT INTO "ConsortiumDeadlines" (term, "consortiumId") VALUES (36, 1);
INSERT INTO "ConsortiumMotorcycles" ("consortiumId", "motorcycleId", "baseValue", deadlines) VALUES (1, 1, 19000, '[{"term": 36, "value": "612.40"}]');
INSERT INTO "Financings" (name, tc) VALUES ('Banco', 800);
INSERT INTO "FinancingTerms" (installment, entry, coefficient, "financingId") VALUES (24, 10, 0.0561, 1);
INSERT INTO "FinancingMotorcycles" ("financingId", "motoId") VALUES (1, 1);
INSERT INTO "MotorcyclePromotions" (title, "motorcycleId", "startDate", "endDate") VALUES ('Março', 1, '2025-03-01', '2025-03-31');
INSERT INTO "Sellers" (name, phone, email, "storeId") VALUES ('Caio', '(41) 98888-0001', 'caio@example.test', 1);
INSERT INTO "Stores" (nome) VALUES ('Centro');
