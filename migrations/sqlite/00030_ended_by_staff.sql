-- +goose Up

-- A league with no schedule closes as its last round is paired. This records that staff then ended play.
ALTER TABLE leagues ADD COLUMN ended_by_staff BOOLEAN NOT NULL DEFAULT FALSE;
