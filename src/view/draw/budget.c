#include "view/draw/budget.h"

#include "physics/vec2.h"

bool budget_allows(FrameBudget *budget) {
    if (!budget->clock)
        return true;
    const double now = budget->clock();
    if (!budget->started)
        budget->first = budget->last = now;
    budget->started = true;
    budget->longest = real_max(budget->longest, now - budget->last);
    budget->last = now;
    return now + budget->longest <= budget->first + budget->seconds;
}
