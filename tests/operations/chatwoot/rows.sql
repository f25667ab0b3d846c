-- Model-made, in the forms that Chatwoot and Evolution write. Every secret has the word "segredo".
INSERT INTO accounts (id, name, locale, status) VALUES (1, 'Motos Sul', 16, 0), (2, 'Padaria', 12, 0), (3, 'Fechada', 0, 1);
INSERT INTO users (id, name, email, uid, type, confirmed_at) VALUES
  (1, 'Marta', 'Marta@example.test', '1', 'SuperAdmin', '2025-01-01'), (2, 'Rui', 'rui@example.test', '2', NULL, '2025-01-01'),
  (3, 'Bia', 'bia@example.test', '3', NULL, '2025-01-01'), (4, 'Caio', 'caio@example.test', '4', NULL, '2025-01-01'),
  (5, 'Saiu', 'saiu@example.test', '5', NULL, '2025-01-01'), (6, 'Convidada', 'convidada@example.test', '6', NULL, NULL);
INSERT INTO custom_roles (id, name, permissions) VALUES (1, 'Estagiário', '{conversation_participating_manage}');
INSERT INTO account_users (id, account_id, user_id, role, custom_role_id) VALUES
  (11, 1, 1, 1, NULL), (12, 1, 2, 0, NULL), (13, 1, 3, 0, NULL), (14, 1, 4, 0, 1), (15, 2, 1, 1, NULL), (16, 1, 6, 0, NULL);
INSERT INTO teams (id, name) VALUES (1, 'vendas');
INSERT INTO team_members (team_id, user_id) VALUES (1, 3);

INSERT INTO channel_api (id, webhook_url) VALUES (1, 'https://evolution.example.test/chatwoot/webhook/loja'), (2, 'https://erp.example.test/segredo'), (3, NULL);
INSERT INTO channel_whatsapp (id, phone_number, provider, provider_config) VALUES
  (1, '+554130000000', 'whatsapp_cloud', '{"api_key": "segredo", "phone_number_id": "1234", "business_account_id": "5678"}');
INSERT INTO channel_email (id, email, forward_to_email, imap_address, imap_port, imap_login, imap_password, smtp_address, smtp_port) VALUES
  (1, 'Loja@example.test', 'abc@old.example.test', 'imap.example.test', 993, 'loja', 'segredo', 'smtp.example.test', 587);
INSERT INTO channel_web_widgets (id, website_url, welcome_title, hmac_token, pre_chat_form_enabled, pre_chat_form_options) VALUES
  (1, 'https://www.motos.example.test/', 'Fale conosco', 'segredo', true,
   '{"pre_chat_fields": [{"name": "emailAddress", "enabled": true}, {"name": "fullName", "enabled": false}]}');
INSERT INTO channel_facebook_pages (id, page_id, instagram_id, user_access_token, page_access_token) VALUES (1, '1100', '1784', 'segredo', 'segredo');
INSERT INTO channel_telegram (id, bot_name, bot_token) VALUES (1, 'motos_bot', '1:segredo');
INSERT INTO channel_line (id, line_channel_id, line_channel_secret, line_channel_token) VALUES (1, '1', 'segredo', 'segredo');
INSERT INTO inboxes (id, account_id, name, channel_type, channel_id) VALUES
  (1, 1, 'Loja', 'Channel::Api', 1), (2, 1, 'Oficial', 'Channel::Whatsapp', 1), (3, 1, 'E-mail', 'Channel::Email', 1),
  (4, 1, 'Site', 'Channel::WebWidget', 1), (5, 1, 'Página', 'Channel::FacebookPage', 1), (6, 1, 'Telegram', 'Channel::Telegram', 1),
  (7, 1, 'Line', 'Channel::Line', 1), (8, 1, 'ERP', 'Channel::Api', 2), (9, 2, 'Balcão', 'Channel::Api', 3);
UPDATE inboxes SET greeting_enabled = true, greeting_message = 'Olá, {{contact.first_name}}! Aqui é a **{{account.name}}**', csat_survey_enabled = true WHERE id IN (1, 9);
UPDATE inboxes SET greeting_enabled = true, greeting_message = 'Sou {{agent.name}}', working_hours_enabled = true,
  out_of_office_message = 'Voltamos às 8', timezone = 'America/Manaus' WHERE id = 2;
INSERT INTO working_hours (inbox_id, day_of_week, closed_all_day, open_all_day, open_hour, open_minutes, close_hour, close_minutes) VALUES
  (2, 0, true, false, NULL, NULL, NULL, NULL), (2, 1, false, false, 8, 0, 17, 30), (2, 6, false, true, 0, 0, 23, 59);
INSERT INTO inbox_members (inbox_id, user_id) VALUES (1, 2), (1, 3), (1, 4), (1, 5), (3, 2), (4, 2), (5, 3), (6, 3), (7, 3), (8, 2);

INSERT INTO custom_attribute_definitions (attribute_key, attribute_display_name, attribute_display_type, attribute_model, attribute_values) VALUES
  ('plano', 'Plano', 6, 1, '["Ouro", "Prata"]'), ('peso', 'Peso', 1, 1, '[]'), ('nascimento', 'Nascimento', 5, 1, '[]'),
  ('socio', 'Sócio', 7, 1, '[]'), ('pedido', 'Pedido', 0, 0, '[]');
INSERT INTO contacts (id, account_id, name, email, phone_number, identifier) VALUES
  (1, 1, 'Célia Matos', NULL, '+5541988887777', '5541988887777@s.whatsapp.net'),
  (2, 1, '554188887777', 'celia@example.test', '+554188887777', '554188887777@s.whatsapp.net'),
  (3, 1, 'Oficina (GROUP)', NULL, NULL, '120363000000000001@g.us'),
  (4, 1, 'EvolutionAPI', NULL, '+123456', NULL),
  (5, 1, 'Otávio', NULL, '+5511977770005', NULL),
  (6, 1, 'Elisa', 'elisa@example.test', NULL, NULL),
  (7, 1, 'Diz que é Davi', 'davi@example.test', '+5511977770007', 'sem-assinatura'),
  (8, 1, 'Sofia', NULL, NULL, 'cliente-8'),
  (9, 1, 'misty-sun-42', NULL, NULL, NULL),
  (10, 1, 'Fábio', NULL, NULL, NULL), (11, 1, 'Iara', NULL, NULL, NULL), (12, 1, 'Téo', NULL, NULL, NULL), (13, 1, 'Lina', NULL, NULL, NULL),
  (14, 1, 'Da planilha', NULL, '+5511977770014', NULL),
  (15, 1, 'Oculta', NULL, '+204400000000015', '204400000000015@lid'),
  (16, 2, 'Célia na padaria', NULL, '+5541988887777', '5541988887777@s.whatsapp.net');
UPDATE contacts SET additional_attributes = '{"city": "Curitiba"}',
  custom_attributes = '{"plano": "Ouro", "peso": 1.234, "nascimento": "1990-12-31T03:00:00.000Z", "cor": "azul"}' WHERE id = 1;
UPDATE contacts SET custom_attributes = '{"socio": true}' WHERE id = 2;
UPDATE contacts SET additional_attributes = '{"social_instagram_user_name": "iara.m"}' WHERE id = 11;
UPDATE contacts SET blocked = true WHERE id = 14;
INSERT INTO contact_inboxes (id, contact_id, inbox_id, source_id, hmac_verified) VALUES
  (1, 1, 1, 'a1', false), (2, 2, 1, 'a2', false), (3, 3, 1, 'a3', false), (4, 4, 1, 'a4', false), (5, 5, 2, '5511977770005', false),
  (6, 6, 3, 'elisa@example.test', false), (7, 7, 4, 'a7', false), (8, 8, 4, 'a8', true), (9, 9, 4, 'a9', false), (10, 10, 5, '7010', false),
  (11, 11, 5, '7011', false), (12, 12, 6, '7012', false), (13, 13, 7, 'U13', false), (15, 15, 1, 'a15', false), (16, 16, 9, 'a16', false),
  (17, 8, 4, 'a17', false);

INSERT INTO conversations (id, account_id, display_id, inbox_id, contact_id, contact_inbox_id, status, assignee_id) VALUES
  (1, 1, 101, 1, 1, 1, 0, 2), (2, 1, 102, 1, 2, 2, 3, NULL), (3, 1, 103, 1, 3, 3, 0, 5), (4, 1, 104, 1, 4, 4, 0, NULL),
  (5, 1, 105, 2, 5, 5, 2, NULL), (6, 1, 106, 3, 6, 6, 0, 2), (7, 1, 107, 3, 6, 6, 0, NULL), (8, 1, 108, 4, 7, 7, 0, NULL),
  (9, 1, 109, 4, 8, 17, 1, NULL), (10, 1, 110, 4, 8, 8, 0, 2), (11, 1, 111, 5, 10, 10, 1, 3), (12, 1, 112, 5, 11, 11, 3, 3),
  (13, 1, 113, 6, 12, 12, 0, 3), (14, 1, 114, 7, 13, 13, 0, NULL), (15, 1, 115, 1, 15, 15, 0, 4), (16, 2, 101, 9, 16, 16, 0, 1);
UPDATE conversations SET uuid = '11111111-1111-4111-8111-111111111111', team_id = 1, priority = 3, custom_attributes = '{"pedido": "A-77"}',
  agent_last_seen_at = '2025-03-10 10:05' WHERE id = 1;
UPDATE conversations SET created_at = '2025-03-10 10:30' WHERE id = 2;
UPDATE conversations SET additional_attributes = jsonb_build_object('mail_subject', CASE id WHEN 6 THEN 'Nota fiscal' ELSE 'Garantia' END) WHERE id IN (6, 7);
UPDATE conversations SET created_at = '2025-03-01 13:00' WHERE id = 11;
UPDATE conversations SET additional_attributes = '{"type": "instagram_direct_message"}', snoozed_until = '2099-01-01' WHERE id = 12;

INSERT INTO messages (id, conversation_id, inbox_id, created_at, message_type, sender_type, sender_id, source_id, content, content_attributes) VALUES
  (1, 1, 1, '2025-03-10 10:00', 0, 'Contact', 1, 'WAID:A', 'Olá, **orçamento**?', '{}'),
  (2, 1, 1, '2025-03-10 10:00:01', 3, NULL, NULL, NULL, 'Bem-vinda', '{}'),
  (3, 1, 1, '2025-03-10 10:00:30', 2, NULL, NULL, NULL, 'Atribuída a Rui', '{}'),
  -- Rails writes this column as JSON inside a JSON string.
  (4, 1, 1, '2025-03-10 10:01', 1, 'User', 2, 'WAID:B', 'Veja [o *site*](https://motos.example.test)', '"{\"in_reply_to\":1}"'),
  (5, 1, 1, '2025-03-10 10:02', 1, 'User', 2, NULL, '[@Bia](mention://user/3/Bia) quer a **azul**', '{}'),
  (6, 1, 1, '2025-03-10 10:03', 1, 'User', 2, 'WAID:C', 'Seguem', '{}'),
  (7, 1, 1, '2025-03-10 10:04', 1, 'User', 5, NULL, 'Esta mensagem foi apagada', '{"deleted": true}'),
  (8, 1, 1, '2025-03-10 10:06', 0, 'Contact', 1, 'WAID:D', NULL, '{"in_reply_to_external_id": "WAID:C"}'),
  (9, 1, 1, '2025-03-10 10:07', 0, 'Contact', 1, 'WAID:A', 'Olá, orçamento da CG?', '{"odd": "\u0000"}'),
  (10, 2, 1, '2025-03-10 10:30', 0, 'Contact', 2, 'WAID:E', 'Sou eu de novo', '{"in_reply_to": 14}'),
  (11, 4, 1, '2025-03-10 10:00', 0, 'Contact', 4, NULL, 'QR code', '{}'),
  (12, 5, 2, '2025-03-10 10:00', 0, 'Contact', 5, 'wamid.A', 'Tem *peça*?', '{}'),
  (13, 5, 2, '2025-03-10 10:01', 1, 'AgentBot', 1, NULL, 'Um momento', '{"external_error": "131047: Re-engagement message"}'),
  (14, 6, 3, '2025-03-10 10:00', 0, 'Contact', 6, 'first@mail.example.test', E'Cadê a nota?\n\nEm 9 de março, Loja escreveu:\n> Enviado',
   '{"email": {"from": ["elisa@example.test"], "cc": ["contador@example.test"], "text_content": {"quoted": "Cadê a nota?"}}}'),
  (15, 6, 3, '2025-03-10 10:10', 1, 'User', 2, 'conversation/6/messages/15@old.example.test', 'Vou ver', '{}'),
  (16, 7, 3, '2025-03-10 11:00', 0, 'Contact', 6, 'second@mail.example.test', 'E a garantia?',
   '{"email": {"from": ["elisa@example.test"], "cc": ["oficina@example.test", "loja@example.test", "elisa@example.test"]}}'),
  (17, 8, 4, '2025-03-10 10:00', 3, NULL, NULL, NULL, 'Qual assunto?', '{"items": [{"title": "Motos"}, {"title": "Peças"}], "submitted_values": [{"title": "Peças"}]}'),
  (18, 9, 4, '2025-03-10 09:00', 0, 'Contact', 8, NULL, 'De quem não entrou', '{}'),
  (19, 10, 4, '2025-03-10 10:00', 0, 'Contact', 8, NULL, 'Meu pedido saiu?', '{}'),
  (20, 10, 4, '2025-03-10 10:01', 1, 'User', 2, NULL, 'Cliente difícil', '{}'),
  (21, 10, 4, '2025-03-10 10:02', 1, 'User', 2, NULL, 'Saiu hoje', '{}'),
  (22, 11, 5, '2025-03-01 13:00', 0, 'Contact', 10, 'm_1', 'Oi', '{}'),
  (23, 11, 5, '2025-03-01 13:04', 1, 'User', 3, 'm_2', 'Olá', '{}'),
  (24, 11, 5, '2025-03-01 13:14:01', 3, NULL, NULL, 'm_3', 'Avalie', '{}'),
  (25, 11, 5, '2025-03-03 13:00', 0, 'Contact', 10, 'm_4', 'Voltei', '{}'),
  (26, 11, 5, '2025-03-03 13:06', 1, NULL, NULL, 'm_5', 'Do **app**', '{}'),
  (27, 12, 5, '2025-03-10 10:00', 0, 'Contact', 11, 'ig_1', NULL, '{}'),
  (28, 13, 6, '2025-03-10 10:00', 0, 'Contact', 12, '1', NULL, '{}'),
  (29, 13, 6, '2025-03-10 10:01', 0, 'Contact', 12, '2', 'Meu irmão', '{}'),
  (30, 14, 7, '2025-03-10 10:00', 0, 'Contact', 13, 'L1', 'Konnichiwa', '{}');
UPDATE messages SET private = true WHERE id IN (5, 20);
UPDATE messages SET status = CASE id WHEN 4 THEN 2 ELSE 3 END WHERE id IN (4, 13);
INSERT INTO messages (id, account_id, conversation_id, inbox_id, created_at, message_type, source_id, content)
  SELECT n, 2, 16, 9, '2025-03-10 10:00'::timestamp + n * interval '1 second', n % 2, 'WAID:N' || n, 'Pão ' || n FROM generate_series(101, 1100) AS n;

INSERT INTO attachments (id, message_id, file_type, external_url, fallback_title, coordinates_lat, coordinates_long) VALUES
  (1, 6, 3, NULL, NULL, 0, 0), (2, 6, 3, NULL, NULL, 0, 0), (3, 8, 0, NULL, NULL, 0, 0), (4, 5, 3, NULL, NULL, 0, 0), (5, 8, 3, NULL, NULL, 0, 0),
  (6, 27, 7, 'https://cdn.example.test/story', NULL, 0, 0), (7, 28, 4, NULL, 'Praça', -25.4, -49.2), (8, 29, 8, NULL, '+5511911112222', 0, 0);
INSERT INTO active_storage_blobs (id, key, filename, byte_size, service_name, metadata) VALUES
  (1, 'abcd1', 'Orçamento nº 3.pdf', 14, 'local', '{"identified":true}'), (2, 'efgh2', 'Tabela.pdf', 14, 'amazon', NULL),
  (3, 'gone3', 'foto.jpg', 900, 'local', '{"width":640,"height":480}'), (4, 'ijkl4', 'custo.pdf', 14, 'local', NULL),
  (5, '../outside.txt', 'fora.txt', 14, 'local', NULL), (6, 'mnop6', 'story.jpg', 14, 'local', NULL), (7, 'qrst7', 'avatar.png', 14, 'local', NULL);
INSERT INTO active_storage_attachments (name, record_type, record_id, blob_id)
  SELECT 'file', 'Attachment', n, n FROM generate_series(1, 6) AS n UNION ALL SELECT 'avatar', 'Contact', 1, 7;

INSERT INTO labels (id, account_id, title, color) VALUES (1, 2, 'quente', '#00ff00'), (2, 1, 'quente', '#ff0000');
INSERT INTO tags (id, name) VALUES (1, 'quente'), (2, 'Loja');
INSERT INTO taggings (id, tag_id, taggable_type, taggable_id) VALUES (1, 1, 'Conversation', 2), (2, 1, 'Contact', 2), (3, 2, 'Contact', 1), (4, 1, 'Conversation', 16);
INSERT INTO notes (contact_id, user_id, content, created_at) VALUES (1, 3, 'Cliente *antiga*', '2025-03-09'), (14, 3, 'Pediu para sair', '2025-03-09');
INSERT INTO reporting_events (name, conversation_id, user_id, created_at) VALUES
  ('first_response', 11, 3, '2025-03-01 13:04'), ('conversation_resolved', 11, 3, '2025-03-01 13:14'), ('conversation_resolved', 11, 2, '2025-03-03 13:26');
INSERT INTO csat_survey_responses (conversation_id, contact_id, message_id, rating, feedback_message, created_at) VALUES (11, 10, 24, 5, 'Ótimo', '2025-03-04');

INSERT INTO canned_responses (short_code, content) VALUES
  ('plano', '{{contact.first_name}}, seu plano é **{{contact.custom_attribute.plano}}** ({{conversation.id}})'), ('eu', 'Sou {{agent.first_name}}');
INSERT INTO automation_rules (name, event_name) VALUES ('Distribuir', 'conversation_created');
INSERT INTO macros (name) VALUES ('Encerrar');
INSERT INTO campaigns (display_id, inbox_id, title, message) VALUES (1, 4, 'Feirão', 'Venha');
INSERT INTO portals (name, slug) VALUES ('Ajuda', 'ajuda');
INSERT INTO agent_bots (account_id, name) VALUES (NULL, 'Triagem');
INSERT INTO webhooks (url) VALUES ('https://n8n.example.test/webhook/segredo');
INSERT INTO audits (action) VALUES ('create');
