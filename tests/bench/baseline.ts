// What any read costs at the least: a bare Express route that reads 40 rows by primary key.
import express from 'express';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

express()
  .get('/:first', async ({ params }, response) => {
    const ids = Array.from({ length: 40 }, (_, n) => Number(params.first) + n);
    response.json((await pool.query('SELECT * FROM tickets WHERE id = ANY($1)', [ids])).rows);
  })
  .listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Listening'));
