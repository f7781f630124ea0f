#include "core/work/boundary.h"

#include "core/text/tr.h"

#include <stdexcept>

namespace triptych {
namespace {

std::function<void(const Fault&)>& faultHandler() {
    static std::function<void(const Fault&)> handler;
    return handler;
}

} // namespace

QString Fault::message() const {
    return isOutOfMemory ? Tr::tr("There is not enough memory.")
                         : Tr::tr("Triptych met a fault of its own: %1").arg(detail);
}

Fault currentFault() {
    try {
        if (const std::exception_ptr exception = std::current_exception())
            std::rethrow_exception(exception);
    } catch (const std::bad_alloc&) {
        return {true};
    } catch (const std::length_error&) {
        // A container was asked for more than any memory holds.
        return {true};
    } catch (const std::exception& exception) {
        return {false, QString::fromUtf8(exception.what())};
    } catch (...) {
        return {false, "an exception of an unknown type"};
    }
    return {false, "no exception"};
}

void setFaultHandler(std::function<void(const Fault&)> handler) {
    faultHandler() = std::move(handler);
}

void reportFault(const Fault& fault) {
    if (!faultHandler())
        qFatal("%s", qUtf8Printable(fault.message()));
    faultHandler()(fault);
}

} // namespace triptych
