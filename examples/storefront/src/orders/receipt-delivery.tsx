import type { Receipt, ReceiptShipment } from '@handcart/core/storefront'
import type { ReactElement } from 'react'
import { Day } from '../ui/day'
import { describeAddress } from '../ui/describe-address'

function Shipment({ shipment, verb }: { shipment: ReceiptShipment; verb: string }): ReactElement {
  const { date, carrier, trackingNumber, trackingUrl, lines } = shipment
  // Wix writes the carriers that it knows in lower case, such as `ups`.
  const carrierName = carrier && carrier.length <= 4 ? carrier.toUpperCase() : carrier
  const tracking = [carrierName, trackingNumber].filter(Boolean).join(' ')
  return (
    <div className="note">
      <b>
        {verb} <Day date={date} />
      </b>
      <p>{lines.map(({ name, quantity }) => `${quantity} × ${name}`).join(', ')}</p>
      {trackingUrl ? (
        <a href={trackingUrl} target="_blank" rel="noreferrer">
          Track {tracking || 'this parcel'}
        </a>
      ) : (
        tracking
      )}
    </div>
  )
}

/** Where the order goes, and what has left the shop. */
export function ReceiptDelivery({ receipt }: { receipt: Receipt }): ReactElement | null {
  const { delivery, shipments } = receipt
  if (!delivery) return null
  return (
    <div className="order-delivery">
      <p>
        <b>{delivery.name ?? (delivery.pickup ? 'Pickup' : 'Delivery')}</b>
        <span className="hint">{describeAddress(delivery.address)}</span>
      </p>
      {shipments.map((shipment) => (
        <Shipment
          key={shipment.id}
          shipment={shipment}
          verb={delivery.pickup ? 'Handed over' : 'Sent'}
        />
      ))}
    </div>
  )
}
