package api

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/fault"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
)

// problem is a refusal as RFC 9457 writes it.
type problem struct {
	Title  string        `json:"title"`
	Status int           `json:"status"`
	Code   string        `json:"code" example:"not_found" doc:"Stable, for programs to act on."`
	Detail string        `json:"detail" doc:"For people. The wording may change."`
	Errors []fault.Field `json:"errors" doc:"What is wrong with each field, which is named by its JSON path."`
}

func (p *problem) Error() string             { return p.Detail }
func (p *problem) GetStatus() int            { return p.Status }
func (p *problem) ContentType(string) string { return problemType }

func newProblem(refusal *fault.Error) *problem {
	return &problem{
		Title:  http.StatusText(refusal.Status),
		Status: refusal.Status,
		Code:   refusal.Code,
		Detail: refusal.Message,
		Errors: append([]fault.Field{}, refusal.Fields...),
	}
}

// Fail answers with err as a problem. The text of an internal error goes only to
// the request log.
func Fail(c *gin.Context, err error) {
	refusal := problemOf(c, err)
	c.Header("Content-Type", problemType)
	c.AbortWithStatusJSON(refusal.Status, refusal)
}

func problemOf(c *gin.Context, err error) *problem {
	refusal := fault.From(err)
	if refusal.Status == http.StatusUnauthorized {
		c.Header("WWW-Authenticate", "Bearer")
	}
	if refusal.RetryAfter > 0 {
		c.Header("Retry-After", strconv.Itoa(refusal.RetryAfter))
	}
	if refusal.Status >= http.StatusInternalServerError {
		_ = c.Error(err)
	}
	return newProblem(refusal)
}

// humaProblem stands in for huma's own errors, which echo what was sent.
func humaProblem(status int, _ string, causes ...error) huma.StatusError {
	if status == http.StatusUnprocessableEntity {
		return newProblem(invalid(causes))
	}
	title := http.StatusText(status)
	return newProblem(fault.New(status, strings.ToLower(strings.ReplaceAll(title, " ", "_")), title+"."))
}

// maxFields bounds a refusal, however many faults a request has.
const maxFields = 20

// invalid turns what huma's validator found into a refusal by field.
func invalid(causes []error) *fault.Error {
	var fields []fault.Field
	for _, cause := range causes[:min(len(causes), maxFields)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
			fields = append(fields, fieldOf(detail))
		}
	}
	return fault.InvalidFields(fields...)
}
