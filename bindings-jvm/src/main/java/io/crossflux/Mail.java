package io.crossflux;

import io.crossflux.Codes.MailKind;
import io.crossflux.Codes.Report;

/** A report from outside a subscription. {@code DEMAND} stands for a request of {@code first} more. */
final class Mail {
    final int report;
    final long token;
    final int kind;
    final Object value;
    final long first;
    final long second;
    Mail next;

    Mail(int report, long number) {
        this(report, 0, 0, null, number, 0);
    }

    Mail(long token, int kind, Object value, long first, long second) {
        this(kind == MailKind.REQUEST ? Report.DEMAND : Report.MAIL, token, kind, value, first, second);
    }

    private Mail(int report, long token, int kind, Object value, long first, long second) {
        this.report = report;
        this.token = token;
        this.kind = kind;
        this.value = value;
        this.first = first;
        this.second = second;
    }
}
