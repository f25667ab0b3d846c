import { database } from '@balcao/core';

/** Has the database itself note each write of keys, and each departure, by a process that does not hold the number. */
export const watchForStaleWrites = () =>
  database().query(`
    CREATE SCHEMA chaos;
    CREATE TABLE chaos.workers (id integer PRIMARY KEY, name text);
    CREATE TABLE chaos.stale_writes (name text, target text);

    CREATE FUNCTION chaos.name_worker() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
      INSERT INTO chaos.workers VALUES (NEW.id, current_setting('application_name')) ON CONFLICT DO NOTHING;
      RETURN NULL;
    END $body$;
    CREATE TRIGGER name_worker AFTER INSERT OR UPDATE ON workers FOR EACH ROW EXECUTE FUNCTION chaos.name_worker();

    CREATE FUNCTION chaos.check_writer() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
      INSERT INTO chaos.stale_writes SELECT current_setting('application_name'), TG_TABLE_NAME
      FROM leases JOIN chaos.workers ON id = worker_id
      WHERE connection_id = NEW.connection_id AND name <> current_setting('application_name');
      RETURN NULL;
    END $body$;
    CREATE TRIGGER check_writer AFTER INSERT OR UPDATE ON channel_keys FOR EACH ROW EXECUTE FUNCTION chaos.check_writer();
    CREATE TRIGGER check_writer AFTER UPDATE OF channel_id ON messages FOR EACH ROW EXECUTE FUNCTION chaos.check_writer()`);

/** Each statement switches one safeguard off, so that the checker has something to find. */
export const safeguards = {
  // What waits to be stored or sent no longer survives a crash.
  durability:
    'ALTER TABLE arrival_files SET UNLOGGED; ALTER TABLE arrivals SET UNLOGGED; ALTER TABLE outbox SET UNLOGGED',
  // Each attempt leaves under a new id.
  ids: `
    CREATE FUNCTION chaos.new_id() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
      NEW.channel_id = upper(md5(random()::text));
      RETURN NEW;
    END $body$;
    CREATE TRIGGER new_id BEFORE UPDATE OF channel_id ON messages FOR EACH ROW EXECUTE FUNCTION chaos.new_id()`,
  // A lease changes hands under the same token.
  fencing: `
    CREATE FUNCTION chaos.same_fence() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
      NEW.fence = OLD.fence;
      RETURN NEW;
    END $body$;
    CREATE TRIGGER same_fence BEFORE UPDATE ON leases FOR EACH ROW EXECUTE FUNCTION chaos.same_fence()`,
};
