package database

import (
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/muster/muster/internal/fault"
)

// explain turns the failures that should pass by themselves into a refusal that
// tells the caller to try again, and names those of the disk.
func explain(err error) error {
	if err != nil && isOutage(err) {
		return fault.Unavailable("The database cannot be reached just now. Try again in a moment.", err)
	}
	return explainStorage(err)
}

func isOutage(err error) bool {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Classes 08 and 57P are a broken connection and a server starting or stopping.
		return strings.HasPrefix(server.Code, "08") || strings.HasPrefix(server.Code, "57P")
	}
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	_, cutOff := errors.AsType[*net.OpError](err)
	return unreachable || cutOff || isBusy(err) || errors.Is(err, driver.ErrBadConn) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}
