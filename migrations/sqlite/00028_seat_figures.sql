-- +goose Up
-- The named figures of a seat's final result, as JSON; empty if it has none.
ALTER TABLE seats ADD COLUMN figures TEXT NOT NULL DEFAULT '';
