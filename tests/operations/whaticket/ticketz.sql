-- What Ticketz adds to schema.sql, with a small company of its own.
ALTER TABLE "Contacts" ADD "disableBot" boolean;
ALTER TABLE "Queues" ADD "mediaName" text, ADD "mediaPath" text;
ALTER TABLE "QueueOptions" ADD "mediaName" text, ADD "mediaPath" text, ADD "forwardQueueId" integer, ADD "exitChatbot" boolean;
CREATE TABLE "ContactTags" ("contactId" integer, "tagId" integer, PRIMARY KEY ("contactId", "tagId"));
CREATE TABLE "WhatsappLidMaps" (id integer PRIMARY KEY, "companyId" integer, lid text, "contactId" integer);
CREATE TABLE "OldMessages" (id integer PRIMARY KEY, "createdAt" timestamptz DEFAULT now(), "messageId" text, body text, "ticketId" integer);

INSERT INTO "Plans" (id, name, users, connections, queues) VALUES (1, 'Único', 9, 9, 9);
INSERT INTO "Companies" (id, name, status, "planId", schedules) VALUES (1, 'Rio Negro', true, 1, '{
  "timezone": "America/Manaus",
  "weeklyRules": [{"days": ["mon", "tue", "wed", "thu", "fri"], "hours": [{"from": "08:00", "to": "12:00"}, {"from": "13:30", "to": "18:00"}]}],
  "overrides": [{"date": "2026-12-25", "closed": true, "repeat": "yearly"}]}');
INSERT INTO "Users" (id, "companyId", name, email, profile) VALUES (1, 1, 'Dona', 'dona@example.test', 'admin');
INSERT INTO "Queues" (id, "companyId", name, color, schedules) VALUES
  (1, 1, 'Vendas', '#0000ff', '{"timezone": "America/Manaus", "weeklyRules": [{"days": ["mon", "sat"], "hours": [{"from": "09:00", "to": "13:00"}]}]}'),
  (2, 1, 'Oficina', '#00ff00', '{"aberto": "sempre"}');
INSERT INTO "QueueOptions" (id, "queueId", option, title, message, "forwardQueueId", "exitChatbot", "mediaName", "mediaPath") VALUES
  (1, 1, '1', 'Revisão', 'Vou transferir', 2, false, NULL, NULL),
  (2, 1, '2', 'Atendente', 'Aguarde', NULL, true, 'Tabela.pdf', 'tabela.pdf');
INSERT INTO "Whatsapps" (id, "companyId", name) VALUES (1, 1, 'Loja');
INSERT INTO "Tags" (id, "companyId", name, color) VALUES (1, 1, 'VIP', '#ff0000');
INSERT INTO "Contacts" (id, "companyId", name, number, "disableBot") VALUES (1, 1, 'Ana Lúcia', '5592988880001', true), (2, 1, 'Bento', '5592988880002', false);
INSERT INTO "ContactTags" VALUES (1, 1);
INSERT INTO "WhatsappLidMaps" (id, "companyId", lid, "contactId") VALUES (1, 1, '204400000000101@lid', 1);
INSERT INTO "Tickets" (id, "companyId", status, "contactId", "userId", "whatsappId", "queueId") VALUES (1, 1, 'open', 1, 1, 1, 1), (2, 1, 'closed', 2, 1, 1, 1);
INSERT INTO "TicketTraking" (id, "companyId", "ticketId", "userId", "createdAt", "queuedAt", "startedAt", "finishedAt") VALUES
  (1, 1, 2, 1, '2026-06-01 13:00Z', '2026-06-01 13:00Z', '2026-06-01 13:05Z', '2026-06-01 13:15Z');
INSERT INTO "UserRatings" (id, "companyId", "ticketId", "userId", rate, "createdAt") VALUES (1, 1, 2, 1, 3, '2026-06-01 13:16Z');
INSERT INTO "Messages" (id, "companyId", "ticketId", "fromMe", "createdAt", body) VALUES
  ('M1', 1, 1, false, '2026-06-01 13:00Z', 'Bom dia'),
  ('M3', 1, 1, false, '2026-06-01 13:02Z', '{"ticketzvCard":[{"displayName":"Ivo Reis","vcard":"BEGIN:VCARD\nVERSION:3.0\nFN:Ivo Reis\nTEL;waid=5511922220108:+55 11 92222-0108\nEND:VCARD"}]}'),
  ('M5', 1, 2, false, '2026-06-01 13:00Z', 'Oi'),
  ('M6', 1, 2, true, '2026-06-01 13:07Z', 'Pois não');
INSERT INTO "OldMessages" (id, "messageId", body, "ticketId") VALUES (1, 'M1', 'Bom dai', 1);
