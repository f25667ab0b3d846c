-- Model-made, with the names and types of Chatwoot 3's tables, as far as the rows need them.
CREATE TABLE dated (id serial PRIMARY KEY, created_at timestamp NOT NULL, updated_at timestamp NOT NULL);
CREATE TABLE owned (LIKE dated INCLUDING ALL, account_id integer);

CREATE TABLE accounts (LIKE dated INCLUDING ALL, name text, locale integer DEFAULT 0, status integer DEFAULT 0, auto_resolve_duration integer);
CREATE TABLE users (LIKE dated INCLUDING ALL, name text, email text, uid text, encrypted_password text, confirmed_at timestamp, sign_in_count integer DEFAULT 0, type text);
CREATE TABLE account_users (LIKE owned INCLUDING ALL, user_id bigint, role integer, custom_role_id bigint);
CREATE TABLE custom_roles (LIKE owned INCLUDING ALL, name text, permissions text[]);
CREATE TABLE teams (LIKE owned INCLUDING ALL, name text);
CREATE TABLE team_members (LIKE dated INCLUDING ALL, team_id bigint, user_id bigint);

CREATE TABLE inboxes (LIKE owned INCLUDING ALL, name text, channel_type text, channel_id integer, enable_auto_assignment boolean DEFAULT true, greeting_enabled boolean, greeting_message text, working_hours_enabled boolean, out_of_office_message text, timezone text DEFAULT 'UTC', csat_survey_enabled boolean DEFAULT false);
CREATE TABLE inbox_members (LIKE dated INCLUDING ALL, inbox_id integer, user_id integer);
CREATE TABLE working_hours (LIKE owned INCLUDING ALL, inbox_id bigint, day_of_week integer, closed_all_day boolean, open_all_day boolean, open_hour integer, open_minutes integer, close_hour integer, close_minutes integer);
CREATE TABLE channel_api (LIKE owned INCLUDING ALL, webhook_url text);
CREATE TABLE channel_whatsapp (LIKE owned INCLUDING ALL, phone_number text, provider text, provider_config jsonb);
CREATE TABLE channel_email (LIKE owned INCLUDING ALL, email text, forward_to_email text, imap_address text, imap_port integer, imap_login text, imap_password text, smtp_address text, smtp_port integer, provider text);
CREATE TABLE channel_web_widgets (LIKE owned INCLUDING ALL, website_url text, welcome_title text, hmac_token text, pre_chat_form_enabled boolean, pre_chat_form_options jsonb);
CREATE TABLE channel_facebook_pages (LIKE owned INCLUDING ALL, page_id text, instagram_id text, user_access_token text, page_access_token text);
CREATE TABLE channel_telegram (LIKE owned INCLUDING ALL, bot_name text, bot_token text);
CREATE TABLE channel_line (LIKE owned INCLUDING ALL, line_channel_id text, line_channel_secret text, line_channel_token text);

CREATE TABLE contacts (LIKE owned INCLUDING ALL, name text, email text, phone_number text, identifier text, blocked boolean DEFAULT false, custom_attributes jsonb DEFAULT '{}', additional_attributes jsonb DEFAULT '{}');
CREATE TABLE contact_inboxes (LIKE dated INCLUDING ALL, contact_id bigint, inbox_id bigint, source_id text, hmac_verified boolean DEFAULT false);
CREATE TABLE custom_attribute_definitions (LIKE owned INCLUDING ALL, attribute_key text, attribute_display_name text, attribute_display_type integer, attribute_model integer, attribute_values jsonb);
CREATE TABLE notes (LIKE owned INCLUDING ALL, contact_id bigint, user_id bigint, content text);
CREATE TABLE labels (LIKE owned INCLUDING ALL, title text, color text);
CREATE TABLE tags (id serial PRIMARY KEY, name text);
CREATE TABLE taggings (id serial PRIMARY KEY, tag_id integer, taggable_type text, taggable_id integer);

CREATE TABLE conversations (LIKE owned INCLUDING ALL, display_id integer, uuid uuid DEFAULT gen_random_uuid(), inbox_id integer, contact_id bigint, contact_inbox_id bigint, status integer, assignee_id integer, team_id bigint, priority integer, snoozed_until timestamp, agent_last_seen_at timestamp, last_activity_at timestamp, additional_attributes jsonb DEFAULT '{}', custom_attributes jsonb DEFAULT '{}');
CREATE TABLE messages (LIKE owned INCLUDING ALL, conversation_id integer, inbox_id integer, message_type integer, content text, private boolean DEFAULT false, status integer DEFAULT 0, source_id text, sender_type text, sender_id bigint, content_attributes json DEFAULT '{}', additional_attributes jsonb DEFAULT '{}');
CREATE TABLE attachments (LIKE owned INCLUDING ALL, message_id integer, file_type integer, external_url text, fallback_title text, coordinates_lat float DEFAULT 0, coordinates_long float DEFAULT 0);
CREATE TABLE active_storage_attachments (id serial PRIMARY KEY, name text, record_type text, record_id bigint, blob_id bigint, created_at timestamp);
CREATE TABLE active_storage_blobs (id serial PRIMARY KEY, key text, filename text, byte_size bigint, metadata text, service_name text, created_at timestamp);
CREATE TABLE reporting_events (LIKE owned INCLUDING ALL, name text, conversation_id integer, user_id integer);
CREATE TABLE csat_survey_responses (LIKE owned INCLUDING ALL, conversation_id bigint, contact_id bigint, message_id bigint, rating integer, feedback_message text);

CREATE TABLE canned_responses (LIKE owned INCLUDING ALL, short_code text, content text);
CREATE TABLE automation_rules (LIKE owned INCLUDING ALL, name text, event_name text);
CREATE TABLE macros (LIKE owned INCLUDING ALL, name text);
CREATE TABLE campaigns (LIKE owned INCLUDING ALL, display_id integer, inbox_id bigint, title text, message text);
CREATE TABLE portals (LIKE owned INCLUDING ALL, name text, slug text);
CREATE TABLE agent_bots (LIKE owned INCLUDING ALL, name text);
CREATE TABLE webhooks (LIKE owned INCLUDING ALL, url text);
CREATE TABLE audits (id serial PRIMARY KEY, action text);

CREATE INDEX ON contact_inboxes (contact_id);
CREATE INDEX ON conversations (contact_id);
CREATE INDEX ON conversations (contact_inbox_id);
CREATE INDEX ON messages (conversation_id);
CREATE INDEX ON attachments (message_id);
CREATE INDEX ON active_storage_attachments (record_type, record_id);
CREATE INDEX ON reporting_events (conversation_id);
