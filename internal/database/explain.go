package database

import (
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/muster/muster/internal/fault"
)

// passingCodes begin the codes of PostgreSQL's errors that the next try may not meet.
var passingCodes = []string{
	"08",    // the connection broke
	"57P",   // the server is starting or stopping
	"40",    // the transaction gave way to another, as in a deadlock
	"25P03", // the transaction was ended for standing idle
}

// explain turns the failures that should pass by themselves into a refusal that
// tells the caller to try again, and names those of the disk.
func explain(err error) error {
	if err != nil && isOutage(err) {
		return fault.Unavailable("The database cannot be reached just now. Try again in a moment.", err)
	}
	return explainStorage(err)
}

func isOutage(err error) bool {
	// Whatever the reason given: too many connections, say, or a database that is closed for repair.
	if _, unreachable := errors.AsType[*pgconn.ConnectError](err); unreachable {
		return true
	}
	if code := postgresCode(err); code != "" {
		return slices.ContainsFunc(passingCodes, func(prefix string) bool { return strings.HasPrefix(code, prefix) })
	}
	_, cutOff := errors.AsType[*net.OpError](err)
	return cutOff || isBusy(err) || errors.Is(err, driver.ErrBadConn) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}
