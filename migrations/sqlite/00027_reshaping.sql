-- +goose Up

ALTER TABLE leagues ADD COLUMN archived_at DATETIME;

-- When staff took a round back or reopened it. What the schedule was due to do with it by then waits for them.
ALTER TABLE rounds ADD COLUMN held_at DATETIME;
